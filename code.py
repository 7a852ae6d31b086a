"""What the board runs: settings, then the device, then the game."""

if __name__ == "__main__":
    import gc

    from codebreaker_core.solver.workspace import Workspace

    workspace = Workspace()  # first, while the heap is in one piece

    from codebreaker_core.config import read_config
    from hardware.device import Device

    device = Device()
    try:
        device.start(read_config("/settings.toml"))

        from codebreaker_core.app import App
        from codebreaker_core.compat import forget

        # The toy has no more use for these packages' own functions.
        forget("codebreaker_core.config", "codebreaker_core.solver")
        del read_config
        App(device.config, device, workspace).run()
    except Exception as error:
        del workspace  # if memory ran out, the error screen needs some
        gc.collect()

        from hardware.fault import recover

        recover(device, error)
    finally:
        device.stop()
else:
    # In a checkout this file hides the standard library's `code`, which pdb and pytest import.
    from codebreaker_host.support.stdlib_code import take_our_place

    take_our_place()
