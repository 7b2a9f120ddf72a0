from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_jobtopics import InputError, coherence
from spacy_jobtopics.topics import corpus as corpus_module
from spacy_jobtopics.topics.coherence import EPSILON, MEASURES, WINDOWS, score_topics
from spacy_jobtopics.topics.reference import Reference


def direct(topic, documents, measure):
    size = WINDOWS[measure] or 10**9
    windows = [
        set(words[at : at + size]) for words in documents for at in range(max(len(words) - size + 1, 1))
    ]

    def chance(*words):
        return sum(window >= set(words) for window in windows) / len(windows)

    def npmi(one, other):
        both = chance(one, other) + EPSILON
        return 1 if both > 1 else np.log(both / (chance(one) * chance(other))) / -np.log(both)

    if measure == "umass":
        return np.mean(
            [np.log((chance(*pair) + EPSILON) / chance(pair[0])) for pair in combinations(topic, 2)]
        )
    if measure == "npmi":
        return np.mean([npmi(*pair) for pair in combinations(topic, 2)])
    vectors = np.array([[npmi(one, other) for other in topic] for one in topic])
    whole = vectors.sum(axis=0)
    return np.mean([vector @ whole / np.linalg.norm(vector) / np.linalg.norm(whole) for vector in vectors])


@given(st.lists(st.integers(0, 200), max_size=6), st.integers(0, 99), st.sampled_from(MEASURES))
def test_scores_match_a_direct_count_across_segments(lengths, seed, measure):
    random = np.random.default_rng(seed)
    documents = [[f"w{word}" for word in random.geometric(0.08, length)] for length in lengths]
    topic = [f"w{word}" for word in random.permutation(40)[:4]]
    documents += [[word] for word in topic]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(corpus_module, "PART_TOKENS", 150)
        assert coherence([topic], documents, measure) == pytest.approx([direct(topic, documents, measure)])


@pytest.mark.parametrize("measure", ["u_mass", "c_npmi", "c_v"])
def test_scores_match_gensim_where_no_word_repeats(measure):
    from gensim.corpora import Dictionary
    from gensim.models import CoherenceModel

    random = np.random.default_rng(0)
    documents = [
        [f"w{word}" for word in random.permutation(150)[: random.integers(1, 140)]] for _ in range(25)
    ]
    topics = [[f"w{word}" for word in range(first, first + 5)] for first in (0, 3, 50)]
    peer = CoherenceModel(
        topics=topics, texts=documents, dictionary=Dictionary(documents), coherence=measure, processes=1
    )
    assert coherence(topics, documents, measure) == pytest.approx(peer.get_coherence_per_topic(), abs=1e-6)


@pytest.mark.parametrize("measure", MEASURES)
def test_a_missing_word_is_counted_and_scores_below_any_present_word(measure, caplog):
    documents = [["sql", "data"], ["sql"], ["weld"], ["data", "cloud"]]
    topics = [["sql", "data", "weld"], ["sql", "data", "cobol"], ["cobol", "sql", "data"], ["cobol", "rpg"]]
    unrelated, *lacking = coherence(topics, documents, measure)
    assert np.isfinite(lacking).all() and max(lacking) < unrelated
    assert "lacks 2 " in caplog.text
    assert score_topics(topics, documents, [measure]).missing == [[], ["cobol"], ["cobol"], ["cobol", "rpg"]]


def test_a_phrase_is_found_whole_or_as_its_words_within_a_document():
    joined = [["cost control", "sap"], ["cost control"], ["sap", "cost"], ["control", "cost"], ["control"]]
    apart = [["cost", "control", "sap"], *joined[1:]]
    topic = ["cost control", "sap"]
    assert coherence([topic], apart) == coherence([topic], joined) == pytest.approx([np.log(1 / 2)])


def test_an_index_on_disk_gives_the_same_scores(plant, tmp_path):
    documents, path = list(plant(3, documents=60)[0]), tmp_path / "ads.index"
    topics = [sorted(set(words))[:5] for words in documents[:4]]
    Reference.write(path, (documents[first : first + 25] for first in range(0, 60, 25)))
    for measure in MEASURES:
        assert coherence(topics, Reference.load(path), measure) == coherence(topics, documents, measure)
    whole = path.read_bytes()
    for number, damaged in enumerate((whole[:-20], whole[40:], b"", b"text")):
        (tmp_path / str(number)).write_bytes(damaged)
        with pytest.raises(InputError, match="truncated"):
            Reference.load(tmp_path / str(number))


def test_bags_of_words_have_no_sliding_window():
    documents = [["a", *["x"] * 30, "b"], ["x"]]
    assert coherence([["a", "b"]], Reference.of(documents, ordered=False), "npmi") == pytest.approx([1])
    assert coherence([["a", "b"]], documents, "npmi")[0] < 0


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (([["a", "b"]], [["a"]], "uci"), "umass"),
        ((["ab"], [["a"]]), "list"),
        (([["a", "b"]], [[]]), "no words"),
    ],
)
def test_bad_arguments_are_named(arguments, message):
    with pytest.raises(InputError, match=message):
        coherence(*arguments)
