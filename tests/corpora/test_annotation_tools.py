import json

import pytest
import spacy

from spacy_jobtopics import InputError
from spacy_jobtopics.corpora.span_jsonl import read_span_array, to_record

TEXT = "🚀🚀 Use Excel\nand SQL"


def quoted(*records):
    ads = read_span_array(json.dumps(records), "export.json")
    return [[(ad.text[start:end], label) for start, end, label in ad.spans] for ad in ads]


def test_doccano_counts_an_emoji_as_two_both_ways():
    doc = spacy.blank("en")(TEXT)
    doc.ents = [doc.char_span(7, 12, "TOOL"), doc.char_span(17, 20, "TOOL")]
    record = to_record(doc, "1", doccano=True)
    assert record["label"] == [(9, 14, "TOOL"), (19, 22, "TOOL")]
    entities = {"text": TEXT, "entities": [{"start_offset": 9, "end_offset": 14, "label": "TOOL"}]}
    assert quoted(record, entities) == [[("Excel", "TOOL"), ("SQL", "TOOL")], [("Excel", "TOOL")]]
    assert quoted(to_record(doc, "1")) == [[("Excel", "TOOL"), ("SQL", "TOOL")]]


def test_offsets_that_only_fit_as_characters_are_read_so():
    assert quoted({"text": TEXT, "label": [[7, 12, "TOOL"]]}) == [[("Excel", "TOOL")]]
    with pytest.raises(InputError, match="does not fit"):
        quoted({"text": TEXT, "label": [[7, 40, "TOOL"]]})


def test_label_studio():
    region = {"start": 7, "end": 20, "text": "Excel\\nand SQL", "labels": ["SKILL"]}
    result = [{"type": "labels", "to_name": "ad", "value": region}, {"type": "choices", "value": {}}]
    tasks = [
        {"data": {"ad": TEXT, "id": "7"}, "annotations": [{"result": []}, {"result": result}]},
        {"data": {"ad": TEXT}, "annotations": [{"result": result, "was_cancelled": True}]},
        {"data": {"ad": TEXT}, "annotations": [], "predictions": [{"result": result}]},
        {"data": {"ad": TEXT}, "annotations": [{"result": []}]},
        {"text": TEXT, "ner": [region], "annotator": 1, "annotation_id": 3},
    ]
    assert quoted(*tasks) == [[("Excel\nand SQL", "SKILL")], [], [("Excel\nand SQL", "SKILL")]]
