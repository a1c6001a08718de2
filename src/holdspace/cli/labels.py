from holdspace.cli.common import JsonOption, ModelOption, ProjectOption, write_json, write_table


def labels(as_json: JsonOption = False, project: ProjectOption = None, model: ModelOption = None) -> None:
    """List the latent actions, each with its share of the training turns and its replies in the bank."""
    from holdspace.agent.repertoire import Repertoire
    from holdspace.index.bank import load_bank
    from holdspace.runtime.assemble import load_model
    from holdspace.runtime.project import Project
    from holdspace.text.encoder import Encoder

    found = Project.find(project)
    repertoire = Repertoire(load_bank(found.bank).sendable(), load_model(found, model), Encoder())
    rows = []
    for number, action in enumerate(repertoire.model.actions):
        texts = [
            reply.text
            for reply, own in zip(repertoire.replies, repertoire.candidates.actions, strict=True)
            if own == number
        ]
        rows.append(
            (action.code, action.label, round(action.share, 4), len(texts), texts[len(texts) // 2] if texts else "")
        )
    rows.sort(key=lambda row: -row[2])
    if as_json:
        write_json([dict(zip(("code", "label", "share", "replies", "example"), row, strict=True)) for row in rows])
    else:
        write_table(("Code", "Label", "Share", "Replies", "Example"), ((*r[:2], f"{r[2]:.1%}", *r[3:]) for r in rows))
