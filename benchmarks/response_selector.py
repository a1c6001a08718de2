"""Rasa's ResponseSelector as a peer: python benchmarks/response_selector.py TRAIN TEST

It answers only with responses that it was trained on. So it is trained with `use_text_as_label`, which embeds a
response from its words, and that tower is then given the test replies. It reads one text: the last three turns, latest
first. Beside its bag of words it gets Holdspace's MiniLM embedding, as one of Rasa's own featurisers would give one.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

TURNS, EPOCHS = 3, 10


def inside_rasa(folder: Path) -> None:
    import numpy as np
    from rasa.engine.graph import ExecutionContext, GraphSchema
    from rasa.engine.storage.local_model_storage import LocalModelStorage
    from rasa.engine.storage.resource import Resource
    from rasa.nlu.featurizers.sparse_featurizer.count_vectors_featurizer import CountVectorsFeaturizer
    from rasa.nlu.selectors.response_selector import DIET2DIET, ResponseSelector
    from rasa.nlu.tokenizers.whitespace_tokenizer import WhitespaceTokenizer
    from rasa.shared.nlu.training_data.features import Features
    from rasa.shared.nlu.training_data.message import Message
    from rasa.shared.nlu.training_data.training_data import TrainingData
    from rasa.utils.tensorflow.data_generator import RasaBatchDataGenerator

    def make(component, **config):
        context = ExecutionContext(GraphSchema({}), "peer")
        return component.create(
            component.get_default_config() | config, LocalModelStorage(folder), Resource(component.__name__), context
        )

    def as_data(pairs):
        fields = (
            {"text": a, "response": b, "intent": "chat", "intent_response_key": f"chat/{n}"}
            for n, (a, b) in enumerate(pairs)
        )
        return make(WhitespaceTokenizer).process_training_data(TrainingData([Message(data) for data in fields]))

    def in_batch_loss(model, text, label, ids):
        """Rasa embeds every response at each step, to draw 20 negatives. This draws them from the batch."""
        texts, labels = model._tf_layers["embed.text"](text), model._tf_layers["embed.label"](label)
        return model._tf_layers["loss.label"](texts, labels, ids, labels, ids)

    DIET2DIET._calculate_label_loss = in_batch_loss
    train, test = map(as_data, json.loads((folder / "pairs.json").read_text()))
    (words := make(CountVectorsFeaturizer)).train(train)
    selector = make(
        ResponseSelector,
        use_text_as_label=True,
        number_of_transformer_layers=1,
        transformer_size=128,
        hidden_layers_sizes={"text": [], "label": []},
        embedding_dimension=128,
        epochs=EPOCHS,
        batch_strategy="sequence",
        constrain_similarities=True,
        random_seed=0,
    )
    for data, name in ((train, "train"), (test, "test")):
        vectors = np.load(folder / f"{name}.npy")
        for at, message in enumerate(words.process_training_data(data).training_examples):
            # The selector's default is a bag of words, but `use_text_as_label` needs a sequence: so, one of one.
            bags = {f.attribute: f.features for f in message.features if f.type == "sentence"}
            for feature in message.features:
                feature.features = bags.get(feature.attribute, feature.features)
            for side, vector in zip(("text", "response"), vectors[at]):  # noqa: B905
                for kind in ("sequence", "sentence"):
                    message.add_features(Features(vector[None], kind, side, "minilm"))
                message.set(f"{side}_tokens", message.get(f"{side}_tokens")[:1])
    selector.train(train)
    model, messages = selector.model, test.training_examples
    ids = {message.get("response"): 0 for message in messages}
    batches = RasaBatchDataGenerator(selector._create_model_data(messages, ids, "response"), 64, shuffle=False)
    model._training, sides = False, []
    for at in range(len(batches)):
        batch = model.batch_to_model_data_format(batches[at][0], model.data_signature)
        lengths = [model._get_sequence_feature_lengths(batch, side) for side in ("text", "label")]
        sides.append([])
        for side, length in zip(("text", "label"), lengths):  # noqa: B905
            name = getattr(model, f"{side}_name")
            read = model._tf_layers[f"sequence_layer.{name}"](
                (batch[side]["sequence"], batch[side]["sentence"], length), training=False
            )[0]
            last = model._last_token(read, length + model._get_sentence_feature_lengths(batch, side))
            sides[-1].append(model._tf_layers[f"embed.{side}"](last).numpy())
    contexts, replies = map(np.vstack, zip(*sides))  # noqa: B905
    np.save(folder / "scores.npy", contexts @ replies.T)


def main(train: Path, test: Path) -> None:
    import numpy as np

    from holdspace.corpus.practice import good_practice
    from holdspace.evaluation.selection import beaten_share, recall, with_interval
    from holdspace.launch import rasa
    from holdspace.launch.programs import rasa_python
    from holdspace.nlp.encoder import Encoder

    def examples(path: Path) -> list[tuple[int, str, str]]:
        merged = (conversation.merged().turns for conversation in good_practice([path]))
        return [
            (number, " ".join(t.text for t in reversed(turns[max(at - TURNS, 0) : at])), turn.text)
            for number, turns in enumerate(merged)
            for at, turn in enumerate(turns)
            if at and turn.role == "counsellor"
        ]

    splits = examples(train), examples(test)
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "pairs.json").write_text(json.dumps([[example[1:] for example in split] for split in splits]))
        for name, split in zip(("train", "test"), splits, strict=True):
            vectors = Encoder().embed_all([text for example in split for text in example[1:]])
            np.save(Path(folder, name), 5 * vectors.reshape(len(split), 2, -1))
        subprocess.run([rasa_python(), "-I", __file__, folder], env=rasa.environment(), check=True)
        scores = np.load(Path(folder, "scores.npy"))
    owners = np.array([example[0] for example in splits[1]])
    beaten = np.array([beaten_share(row, at, owners != owners[at]) for at, row in enumerate(scores)])
    for k in (1, 10):
        print(f"R@{k} of 100:", with_interval(recall(beaten, k), owners))


if __name__ == "__main__":
    (main if len(sys.argv) > 2 else inside_rasa)(*map(Path, sys.argv[1:]))
