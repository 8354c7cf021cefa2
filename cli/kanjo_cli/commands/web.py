"""Write reports, and serve the HTTP API and the dashboard."""

from contextlib import suppress
from pathlib import Path
from secrets import token_urlsafe
from typing import Annotated

from typer import Option

from kanjo_cli.connection import connect
from kanjo_cli.output import screen
from kanjo_cli.parameters import options
from kanjo_contracts.errors import ConflictError, InputError
from kanjo_server.report import contents


def report(
    job_id: options.JobId,
    output: Annotated[
        Path | None, options.output_option("The file to write. By default report-ID.html.")
    ] = None,
    png: Annotated[Path | None, Option(metavar="FOLDER", help="Also save each plot there as PNG.")] = None,
    svg: Annotated[Path | None, Option(metavar="FOLDER", help="Also save each plot there as SVG.")] = None,
    positive: options.Positive = None,
    json: options.Json = False,
) -> None:
    output = output or Path(f"report-{job_id}.html")
    if output.suffix.lower() in (".png", ".svg"):
        raise InputError(f"The report is HTML. For its plots as pictures, use --{output.suffix[1:]} FOLDER.")
    if output.suffix.lower() not in ("", ".html", ".htm"):
        raise InputError(
            f"The report is HTML, so give {output.name} the ending .html. "
            f"For the job's rows as a table, use `kanjo predictions {job_id} -o FILE`."
        )
    with connect() as client:
        if not (state := client.job(job_id).record.state).ended:
            raise ConflictError(f"Job {job_id} is still {state}. Wait for it with `kanjo wait {job_id}`.")
        found = contents.of_job(client.service.database, job_id, positive)

    plots = {}
    for format, folder in (("png", png), ("svg", svg)):
        if folder:
            from kanjo_server.report import pictures

            if not found.plots:
                raise InputError(f"Job {job_id} has no plots. Drop --{format}, or name a job with scores.")
            for name, plot in found.plots.items():
                plots[folder / f"report-{job_id}-{name}.{format}"] = pictures.draw(plot, format)
    for path, data in {output: found.html().encode(), **plots}.items():
        _write(path, data)
    screen.result(
        {"job_id": job_id, "path": output, "plots": list(plots)}, *map(str, (output, *plots)), as_json=json
    )


def serve(
    host: Annotated[
        str, Option(help="The address to listen on. 0.0.0.0 lets other machines in.")
    ] = "127.0.0.1",
    port: Annotated[
        int, Option(min=0, max=65535, help="The port to listen on. 0 takes any free one.")
    ] = 8000,
    processes: Annotated[
        int, Option(min=1, max=256, help="How many server processes to run. Each can keep one core busy.")
    ] = 1,
) -> None:
    from kanjo_server import serving

    if not host.strip():
        raise InputError("--host is empty. Name an address, such as 127.0.0.1.")
    with suppress(KeyboardInterrupt), serving.listen(host, port) as listener, connect(lasting=True) as client:
        given, url = client.service.settings.api_token, serving.address(listener)
        token = given.get_secret_value().strip() if given else token_urlsafe(32)
        own_worker = ", with its own worker" if client.service.embedded else ""
        lines = [f"Serving {client.service.database} at {url}{own_worker}."]
        if not given:
            lines += [f"Sign in: {url}/sign-in?token={token}", f"For programs: KANJO_API_TOKEN={token}"]
        serving.serve(client, token, listener, processes, lambda: screen.note(*lines))


def _write(path: Path, data: bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    except OSError as error:
        raise InputError(f"{path} cannot be written: {error.strerror}. Choose another place.") from None
