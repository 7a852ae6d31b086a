"""Starting up, and what a builder needs: faults in the settings, the guide and the self-test."""
