import sys
from typing import Annotated

import typer

from holdspace.cli.common import ByOption, ProjectOption, reviews_of, who, write_table

app = typer.Typer(help="Logins for the review console.", no_args_is_help=True)

Name = Annotated[str, typer.Argument(metavar="NAME")]


@app.command()
def add(
    name: Name,
    role: Annotated[list[str], typer.Option(help="reviewer, approver (of the bank) or administrator. Repeatable.")],
    by: ByOption = None,
    project: ProjectOption = None,
) -> None:
    """Add a login, or give one a new password and roles. The password is asked for, or read from a pipe."""
    from holdspace.review.accounts import Accounts

    typed = sys.stdin.isatty()
    password = typer.prompt("Password", hide_input=True, confirmation_prompt=True) if typed else sys.stdin.readline()
    with reviews_of(project) as (_, reviews):
        Accounts(reviews).put(name, role, password.rstrip("\r\n"), who(by))
    print(f"{name} can log in.")


@app.command()
def remove(name: Name, by: ByOption = None, project: ProjectOption = None) -> None:
    """Remove a login, and end its sessions."""
    from holdspace.review.accounts import Accounts

    with reviews_of(project) as (_, reviews):
        Accounts(reviews).remove(name, who(by))
    print(f"Removed {name}.")


@app.command("list")
def list_users(project: ProjectOption = None) -> None:
    """List the logins."""
    from holdspace.review.accounts import Accounts

    with reviews_of(project) as (_, reviews):
        write_table(
            ("Name", "Roles"), ((account.name, ", ".join(account.roles)) for account in Accounts(reviews).all())
        )
