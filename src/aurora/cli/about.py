"""`aurora info` and `aurora version`."""

import platform

from aurora import __version__
from aurora.cli.options import Json, Set, settings_from
from aurora.cli.output import print_fields, print_result


def version(as_json: Json = False, assignments: Set = None) -> None:
    """Print Aurora's version."""
    if assignments:
        settings_from(assignments)
    print_result({"version": __version__}, f"aurora {__version__}", as_json)


def info(as_json: Json = False, assignments: Set = None) -> None:
    """Say where things are, which models are chosen, and whether the stack is up."""
    from aurora.cli.checks import ros_version, stack_is_up
    from aurora.contracts.home import home, store_path
    from aurora.contracts.settings import EMBEDDED_MODEL
    from aurora.contracts.workspace import find_workspace

    settings = settings_from(assignments)
    workspace, model = find_workspace(), settings.model
    provider = model.hosted()
    name = model.name or (provider.model if provider else EMBEDDED_MODEL)
    fields = {
        "version": __version__,
        "python": platform.python_version(),
        "ros": ros_version(),
        "profile": settings.profile,
        "home": str(home()),
        "workspace": str(workspace) if workspace else None,
        "store": str(store_path()),
        "provider": model.provider,
        "model": name if provider else model.url or name,
        "embedder": settings.embedder.model,
        "timezone": str(settings.owner.zone()),
        "up": stack_is_up(),
    }
    print_fields(fields, as_json)
