"""The actions that a reply can perform, as a counsellor would name them. Training finds a latent code for each."""

REFLECTIONS = ("simple reflection", "complex reflection", "summary")
QUESTIONS = ("open question", "closed question", "asking permission")
MOVES = (
    *REFLECTIONS,
    *QUESTIONS,
    *("affirmation", "suggestion", "information", "opening", "closing", "repair", "invitation"),
)

# Each action's usual move. The first of a move stands for it where nothing finer is known.
ACTIONS = {
    "reflecting the situation": "simple reflection",
    "reflecting a feeling": "complex reflection",
    "reflecting ambivalence": "summary",
    "affirming a strength": "affirmation",
    "asking for the story": "open question",
    "asking permission": "asking permission",
    "suggesting something to try": "suggestion",
    "answering plainly": "information",
    "opening the conversation": "opening",
    "inviting more": "invitation",
    "repairing a misunderstanding": "repair",
    "closing the conversation": "closing",
    "acknowledging thanks": "invitation",
    "being open about being a bot": "information",
    "welcoming good news": "affirmation",
    "reflecting a wish": "complex reflection",
    "reflecting a plan": "simple reflection",
    "reflecting an obstacle": "complex reflection",
    "asking about feelings": "open question",
    "asking what they want": "open question",
    "asking what helps": "open question",
    "asking about next steps": "open question",
    "asking for their view": "open question",
    "pointing to support": "suggestion",
    "suggesting a conversation": "suggestion",
    "normalising": "information",
    "asking about the impact": "open question",
    "asking about a relationship": "open question",
    "asking about confidence": "open question",
    "weighing pros and cons": "open question",
    "respecting their choice": "affirmation",
    "offering sympathy": "complex reflection",
}


def family(move: str) -> str:
    """Moves of one family can perform the same actions."""
    return "reflection" if move in REFLECTIONS else "open question" if move == "closed question" else move


def usual_action(move: str) -> str:
    return next(
        name for name, own in ACTIONS.items() if own == ("open question" if move == "closed question" else move)
    )
