"""The people whom a text mentions, by how they are related to its writer."""

from holdspace.nlp.words import words

_SPELLINGS = {
    "mother": "mum mom mam mummy mommy",
    "father": "dad daddy",
    "grandmother": "grandma gran granny nan nana",
    "grandfather": "grandad granddad grandpa",
    "husband": "hubby",
    "boyfriend": "bf",
    "girlfriend": "gf",
    "child": "children kid kids",
    "boss": "manager",
    **dict.fromkeys(("wife", "partner", "son", "daughter", "sister", "brother", "friend", "colleague"), ""),
    **dict.fromkeys(("baby", "therapist", "dog", "cat"), ""),
}
_RELATIONS = {word: name for name, others in _SPELLINGS.items() for word in (name, f"{name}s", *others.split())}
# Someone who has no partner has no wife either.
_KINDS = {"partner": ("wife", "husband", "boyfriend", "girlfriend"), "child": ("son", "daughter", "baby")}


def relations(text: str) -> dict[str, bool]:
    """Each one that is mentioned, and whether as "my …"."""
    tokens, found = [word.removesuffix("'s") for word in words(text)], dict[str, bool]()
    for at, word in enumerate(tokens):
        if name := _RELATIONS.get(word):
            before = tokens[max(at - 2, 0) : at]  # "my little sister", and not "my friend's sister"
            own = "my" in before and (before[-1] == "my" or before[-1] not in _RELATIONS)
            found[name] = found.get(name, False) or own
    return found


def with_kinds(relation: str) -> tuple[str, ...]:
    return relation, *_KINDS.get(relation, ())
