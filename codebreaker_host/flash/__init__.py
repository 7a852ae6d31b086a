"""What lies in a Pico's flash: CircuitPython from a UF2 file, `nvm`, and CIRCUITPY as FAT12."""
