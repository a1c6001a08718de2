from holdspace.cli.common import JsonOption, ModelOption, ProjectOption, Transcripts, write_json, write_table
from holdspace.cli.reading import with_hints
from holdspace.corpus.messages import Hints


@with_hints
def evaluate(
    files: Transcripts,
    hints: Hints,
    as_json: JsonOption = False,
    project: ProjectOption = None,
    model: ModelOption = None,
) -> None:
    """Measure a bundle on held-out transcripts, beside the baselines."""
    from holdspace.corpus.practice import good_practice
    from holdspace.evaluation import selection as evaluation
    from holdspace.launch.assemble import load_model
    from holdspace.launch.project import Project
    from holdspace.nlp.encoder import Encoder

    conversations = good_practice(files, hints)
    report = evaluation.evaluate(
        load_model(Project.find(project), model), evaluation.examples_of(conversations, Encoder())
    )
    if as_json:
        write_json(report)
        return
    print(f"{report['examples']:,} examples from {report['conversations']:,} conversations, with 95% intervals\n")
    rows = (
        (
            evaluation.SYSTEMS[name],
            *("{value:.1f} ({low:.1f} to {high:.1f})".format(**figure) for figure in figures.values()),
        )
        for name, figures in report["selection"].items()
    )
    write_table(("Reply selection", "R@1 of 100", "R@10 of 100"), rows)
    print()
    write_table(("Actions", ""), ((name.replace("_", " "), f"{value:g}") for name, value in report["actions"].items()))
