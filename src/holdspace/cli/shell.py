from holdspace.cli.common import ModelOption, ProjectOption


def shell(project: ProjectOption = None, model: ModelOption = None) -> None:
    """Talk in the real `rasa shell`, with Redis and the action server behind it."""
    from holdspace.launch.project import Project
    from holdspace.launch.shell import run_shell

    run_shell(Project.find(project), model)
