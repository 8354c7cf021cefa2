"""Every route of the HTTP API, from its OpenAPI document."""

import re
from functools import cache

from docs.generate import python, schemas
from docs.generate.markdown import codes, linked, one_line, table, value
from kanjo_contracts.read_options import ReadOptions
from kanjo_server import app
from kanjo_server.auth import policy


@cache
def _document():
    return app.routes().openapi()


def _operations():
    for path, methods in _document()["paths"].items():
        for method, operation in methods.items():
            yield method.upper(), path, operation


def _schema(name):
    return _document()["components"]["schemas"][name]


def _body(operation):
    """The name of the object that it takes as JSON."""
    content = operation.get("requestBody", {}).get("content", {})
    return content.get("application/json", {}).get("schema", {}).get("$ref", "").rpartition("/")[2]


def _reads_files(operation):
    return {each["name"] for each in operation.get("parameters", ())} >= set(ReadOptions.model_fields)


def _query(operation):
    """Its parameters, apart from those that files.md describes."""
    elsewhere = ReadOptions.model_fields if _reads_files(operation) else ()
    parameters = operation.get("parameters", ())
    return [each for each in parameters if each["in"] == "query" and each["name"] not in elsewhere]


def _scopes(method, path):
    if path == "/healthz":
        return "no token"
    if not (found := policy.find_rule(method, path)):
        return "the server's token"
    return re.sub(r"\w+", r"`\g<0>`", found[0].scopes).replace("|", " or ").replace("+", " and ")


def _answer(operation):
    """The usual status, and what comes with it. An object that no page describes is shown by its keys."""
    status, response = next(iter(operation["responses"].items()))
    schema = response.get("content", {}).get("application/json", {}).get("schema")
    if not schema:
        return status
    pages = python.pages("python.md")

    def keys(name):
        return name[0] if name[0] in pages else f"`{{{', '.join(_schema(name[0])['properties'])}}}`"

    return f"{status}, {linked(re.sub(r'[A-Z][A-Za-z]+', keys, schemas.type_of(schema)), pages)}"


def _row(method, path, operation):
    body = _body(operation)
    link = "[job spec](jobs.md)" if body == "JobSpec" else f"[{body}](#{body.lower()})"
    takes = [f" Body: {link}." if body else ""]
    if names := [each["name"] for each in _query(operation)]:
        takes.append(f" Parameters: {codes(names)}.")
    if _reads_files(operation):
        takes.append(" It takes the [options for reading files](files.md#options) as parameters.")
    summary = f"**{operation['summary'].capitalize()}.** {operation['description']}{''.join(takes)}"
    return f"`{method} {path}`", summary, _answer(operation), _scopes(method, path)


def routes():
    groups = {}
    for method, path, operation in _operations():
        groups.setdefault(operation["tags"][0], []).append((method, path, operation))
    for tag, group in groups.items():
        yield f"### {tag}"
        yield table(("request", "what it does", "answer", "scope"), [_row(*each) for each in group])
        parameters = {
            (
                f"`{each['name']}`",
                "required" if each.get("required") else default,
                each["schema"]["description"],
            )
            for *_, operation in group
            for each in _query(operation)
            for default in [value(each["schema"].get("default"))]
        }
        if parameters:
            yield table(("parameter", "default", "meaning"), sorted(parameters))


def bodies():
    for name in sorted({_body(operation) for *_, operation in _operations()} - {"", "JobSpec"}):
        yield f"### {name}"
        yield one_line(_schema(name)["description"])
        yield schemas.inputs(_schema(name))
