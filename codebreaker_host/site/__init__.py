"""`codebreaker site`: all that a newcomer needs, as a folder of static files."""

import argparse

from codebreaker_core.config.defaults import Config
from codebreaker_host.web.offline import app_files

from . import cases, downloads, folder, pages


def run(arguments: argparse.Namespace) -> int:
    images = downloads.read_images(arguments.firmware)
    folder.check(arguments.folder)
    files = {f"play/{name}": content for name, content in app_files(Config()).items()}
    installs = downloads.installs(images)
    if not images:
        print("There is no file to drag, since no image was named with --firmware.")
    models = {} if arguments.no_cases else cases.models()
    for download in (*installs, *(piece for pieces in models.values() for piece in pieces)):
        files[download.path] = download.content
    files |= pages.pages(installs, models)
    folder.write(arguments.folder, files)
    megabytes = sum(map(len, files.values())) / 1e6
    print(f"Wrote the site in {arguments.folder}: {len(files)} files, {megabytes:.1f} MB.")
    print("Open its index.html, or put the folder on any HTTPS host.")
    return 0
