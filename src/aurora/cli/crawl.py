"""`aurora crawl`."""

from typing import Annotated

import typer

from aurora.cli.options import Json, Session, Set, settings_from
from aurora.cli.output import plain, print_json, remark


def crawl(
    url: Annotated[str, typer.Argument(help="The page to start from.")],
    depth: Annotated[int, typer.Option(min=0, max=20, help="How many links away to go.")] = 2,
    pages: Annotated[int, typer.Option(min=1, max=5000, help="The most pages to ask for.")] = 50,
    seconds: Annotated[int, typer.Option(min=1, help="The most time to take.")] = 600,
    session: Session = "default",
    as_json: Json = False,
    assignments: Set = None,
) -> None:
    """Read a web site into the memory. The exit status is 1 if no page could be read."""
    from aurora.cli.connection import memory_on, run_on_bus
    from aurora.contracts import operations
    from aurora.contracts.bus import Bus
    from aurora.contracts.errors import AuroraError, BadInput
    from aurora.contracts.tasks import within
    from aurora.contracts.uploads import Outcome
    from aurora.knowledge.web import crawling
    from aurora.knowledge.web.addresses import checked_url
    from aurora.knowledge.web.pages import open_pages, why_not

    settings = settings_from(assignments)
    operations.InSession.checked(session=session)
    if cause := why_not(web := settings.web):
        raise AuroraError(cause)
    try:
        start = str(checked_url(url if "://" in url else f"https://{url}", web.private_hosts))
    except BadInput as error:
        raise BadInput(f"Cannot crawl it: {error}.") from None
    outcomes: list[Outcome] = []

    def note(outcome: Outcome) -> None:
        outcomes.append(outcome)
        if not as_json:
            line = f"{outcome.state:9}  {outcome.location}  {outcome.problem or ''}"
            print(plain(line.rstrip()), flush=True)

    async def work(bus: Bus) -> str | None:
        async with open_pages(memory_on(bus), web, session, crawling.PAUSE_S) as reader:
            walk = crawling.Crawl(reader, web.private_hosts, note).run(start, depth, pages)
            try:
                return await within(seconds, walk, "It")
            except AuroraError:
                return f"{seconds} s"

    limit = run_on_bus(settings, session, work)
    read = sum(outcome.state != "failed" for outcome in outcomes)
    if as_json:
        print_json({"pages": [o.model_dump(mode="json") for o in outcomes], "stopped_at": limit})
    else:
        stopped = f" Stopped at the limit of {limit}." if limit else ""
        remark(f"Pages read: {read}. Not read: {len(outcomes) - read}.{stopped}")
    if not read:
        raise typer.Exit(1)
