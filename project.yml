title: "spacy-jobtopics"
description: >-
  Train the recogniser, extract what employers ask for, and model its topics.
  docs/workflow.md describes the variables and the outputs.

vars:
  # `sample` is the fictional ads in assets/. `real` is the public corpora.
  corpus: "sample"
  # A folder to copy the public corpora from. When empty, they are downloaded.
  mirror: ""
  lang: "es"
  topics: 10
  seed: 0
  build: "build/${vars.corpus}/${vars.lang}"
  out: "out/${vars.corpus}/${vars.lang}"
  jobtopics: "python -m spacy_jobtopics"

workflows:
  all: [convert, cluster, train, assemble, evaluate, extract, topics, coherence, terms, report]
  paper: [topic-study]
  term-paper: [term-experiments]
  meaning: [ship-encoder, ship-occupations]
  ship: [ship-corpora, ship-es, ship-en, ship-ca]

commands:
  - name: convert
    help: "Convert the labelled ads to DocBins, fetching and verifying the public corpora if they are chosen"
    script:
      - >-
        ${vars.jobtopics} prepare ${vars.corpus} --lang ${vars.lang} --mirror "${vars.mirror}"
        --output "${vars.build}/corpus"
    deps: ["assets"]
    outputs: ["${vars.build}/corpus"]

  - name: cluster
    help: "Learn Brown clusters from the unlabelled ads"
    script:
      - >-
        ${vars.jobtopics} cluster "${vars.build}/corpus/unlabelled.jsonl" --lang ${vars.lang}
        --output "${vars.build}/brown.bin"
    deps: ["${vars.build}/corpus/unlabelled.jsonl"]
    outputs: ["${vars.build}/brown.bin"]

  - name: train
    help: "Train the recogniser"
    script:
      - >-
        python -m spacy train configs/${vars.lang}.cfg --output "${vars.build}/recognizer"
        --paths.train "${vars.build}/corpus/train" --paths.dev "${vars.build}/corpus/dev"
        --paths.brown "${vars.build}/brown.bin" --paths.vectors assets/clusters/${vars.lang}_vectors.bin
        --paths.translation "${vars.build}/corpus/translation.bin" --system.seed ${vars.seed}
    deps:
      - "configs/${vars.lang}.cfg"
      - "assets/clusters"
      - "${vars.build}/corpus/train"
      - "${vars.build}/corpus/dev"
      - "${vars.build}/brown.bin"
    outputs: ["${vars.build}/recognizer/model-last"]

  - name: assemble
    help: "Join the new recogniser with the shipped tagger and term table"
    script:
      - >-
        ${vars.jobtopics} assemble --lang ${vars.lang} --recognizer "${vars.build}/recognizer/model-last"
        --output "${vars.out}/pipeline"
    deps: ["${vars.build}/recognizer/model-last"]
    outputs: ["${vars.out}/pipeline"]

  - name: evaluate
    help: "Score the recogniser on the test ads, as in the first paper's Table 3"
    script:
      - >-
        ${vars.jobtopics} evaluate "${vars.out}/pipeline" "${vars.build}/corpus/test"
        --output "${vars.out}/scores.md"
    deps: ["${vars.out}/pipeline", "${vars.build}/corpus/test"]
    outputs: ["${vars.out}/scores.md"]

  - name: extract
    help: "Clean the ads and tag their entities"
    script:
      - >-
        ${vars.jobtopics} extract "${vars.build}/corpus/ads.jsonl"
        --model "${vars.out}/pipeline" --output "${vars.build}/ads.spacy"
    deps: ["${vars.out}/pipeline", "${vars.build}/corpus/ads.jsonl"]
    outputs: ["${vars.build}/ads.spacy"]

  - name: topics
    help: "Fit topics on the entities, and on the whole text"
    script:
      - >-
        ${vars.jobtopics} topics "${vars.build}/ads.spacy" --source entities --topics ${vars.topics}
        --seed ${vars.seed} --output "${vars.out}/topics/entities"
      - >-
        ${vars.jobtopics} topics "${vars.build}/ads.spacy" --source whole --topics ${vars.topics}
        --seed ${vars.seed} --output "${vars.out}/topics/whole"
    deps: ["${vars.build}/ads.spacy"]
    outputs: ["${vars.out}/topics"]

  - name: coherence
    help: "Score both topic models against one reference, the whole text"
    script:
      - >-
        ${vars.jobtopics} coherence "${vars.out}/topics/entities" "${vars.out}/topics/whole"
        --reference "${vars.build}/ads.spacy" --output "${vars.out}/coherence.csv"
    deps: ["${vars.out}/topics", "${vars.build}/ads.spacy"]
    outputs: ["${vars.out}/coherence.csv"]

  - name: terms
    help: "Rank the key terms"
    script:
      - '${vars.jobtopics} terms "${vars.build}/ads.spacy" --output "${vars.out}/terms.csv"'
    deps: ["${vars.build}/ads.spacy"]
    outputs: ["${vars.out}/terms.csv"]

  - name: report
    help: "Analyse the ads and write the report"
    script:
      - >-
        ${vars.jobtopics} analyze "${vars.build}/corpus/ads.jsonl"
        --model "${vars.out}/pipeline" --topics ${vars.topics} --seed ${vars.seed} --output "${vars.out}/report"
    deps: ["${vars.out}/pipeline", "${vars.build}/corpus/ads.jsonl"]
    outputs: ["${vars.out}/report/report.html"]

  - name: topic-study
    help: "Run the first paper's six topic models on its authors' counts, and draw its figures and tables"
    script:
      - '${vars.jobtopics} fetch peru-ads --mirror "${vars.mirror}" --output build/downloads'
      - "${vars.jobtopics} paper build/downloads/peru-ads --output out/paper"
    outputs: ["out/paper/study.md"]

  - name: term-experiments
    help: "Run the second paper's two experiments on SkillSpan's ads"
    script:
      - '${vars.jobtopics} prepare real --lang en --mirror "${vars.mirror}" --output build/real/en/corpus'
      - >-
        ${vars.jobtopics} term-experiments build/real/en/corpus/ads.jsonl --lang en
        --output out/term-paper/experiments.md
    outputs: ["out/term-paper/experiments.md"]

  - name: ship-corpora
    help: "Convert everything that the shipped pipelines learn from"
    script:
      # The real corpora come second, so that the unlabelled text is theirs.
      - "${vars.jobtopics} prepare sample --lang es --output build/ship/es/corpus"
      # The settings are fixed by now, so the dev ads are worth more as training data. The log's scores are void.
      - >-
        ${vars.jobtopics} prepare real --lang es --output build/ship/es/corpus --mirror "${vars.mirror}"
        --train-on-dev
      - "${vars.jobtopics} prepare sample --lang en --output build/ship/en/corpus"
      - >-
        ${vars.jobtopics} prepare real --lang en --output build/ship/en/corpus --mirror "${vars.mirror}"
        --train-on-dev
      - >-
        ${vars.jobtopics} prepare real --lang ca --output build/ship/ca/corpus --mirror "${vars.mirror}"
        --train-on-dev
    deps: ["assets"]
    outputs: ["build/ship/es/corpus", "build/ship/en/corpus", "build/ship/ca/corpus"]

  - name: ship-es
    help: "Rebuild the shipped Spanish pipeline, replacing the one in the package"
    script:
      - "${vars.jobtopics} cluster build/ship/es/corpus/unlabelled.jsonl --lang es --output build/ship/es/brown.bin"
      - >-
        python -m spacy train configs/es.cfg --output build/ship/es/recognizer
        --paths.train build/ship/es/corpus/train --paths.dev build/ship/es/corpus/dev
        --paths.brown build/ship/es/brown.bin --paths.vectors assets/clusters/es_vectors.bin
      - >-
        python -m spacy train configs/es_tagger.cfg --output build/ship/es/tagger
        --paths.train build/ship/es/corpus/treebank/train --paths.dev build/ship/es/corpus/treebank/dev
        --paths.vectors assets/clusters/es_vectors.bin
      - >-
        ${vars.jobtopics} assemble --lang es --meta configs/es_meta.json --ship --output spacy_jobtopics/models/es
        --recognizer build/ship/es/recognizer/model-last --tagger build/ship/es/tagger/model-last
        --terms build/ship/es/corpus/unlabelled.jsonl
    deps: ["configs", "assets/clusters", "build/ship/es/corpus"]
    outputs: ["spacy_jobtopics/models/es"]

  - name: ship-en
    help: "Rebuild the shipped English pipeline, replacing the one in the package"
    script:
      - "${vars.jobtopics} cluster build/ship/en/corpus/unlabelled.jsonl --lang en --output build/ship/en/brown.bin"
      - >-
        python -m spacy train configs/en.cfg --output build/ship/en/recognizer
        --paths.train build/ship/en/corpus/train --paths.dev build/ship/en/corpus/dev
        --paths.brown build/ship/en/brown.bin --paths.vectors assets/clusters/en_vectors.bin
      - >-
        python -m spacy train configs/en_tagger.cfg --output build/ship/en/tagger
        --paths.train build/ship/en/corpus/treebank/train --paths.dev build/ship/en/corpus/treebank/dev
        --paths.vectors assets/clusters/en_vectors.bin
      - >-
        ${vars.jobtopics} assemble --lang en --meta configs/en_meta.json --ship --output spacy_jobtopics/models/en
        --recognizer build/ship/en/recognizer/model-last --tagger build/ship/en/tagger/model-last
        --terms build/ship/en/corpus/unlabelled.jsonl
    deps: ["configs", "assets/clusters", "build/ship/en/corpus"]
    outputs: ["spacy_jobtopics/models/en"]

  - name: ship-encoder
    help: "Rebuild the phrase encoder. It needs the `encoder` extra and ESCO's skills: see docs/linking.md"
    script:
      - '${vars.jobtopics} train-encoder --mirror "${vars.mirror}" --output spacy_jobtopics/models/shared/encoder.bin'
    deps: ["assets/labels", "spacy_jobtopics/catalogue/concepts"]
    outputs: ["spacy_jobtopics/models/shared/encoder.bin"]

  - name: ship-occupations
    help: "Rebuild the occupation coder, which works only with the encoder that it was trained on"
    script:
      - >-
        ${vars.jobtopics} train-occupations --mirror "${vars.mirror}"
        --output spacy_jobtopics/models/shared/occupations.bin
    deps: ["assets/labels", "spacy_jobtopics/models/shared/encoder.bin"]
    outputs: ["spacy_jobtopics/models/shared/occupations.bin"]

  - name: ship-ca
    help: "Rebuild the shipped Catalan pipeline from the Spanish one, replacing the one in the package"
    script:
      - >-
        python -m spacy train configs/ca.cfg --output build/ship/ca/recognizer
        --paths.train build/ship/ca/corpus/train --paths.dev build/ship/ca/corpus/dev
        --paths.translation build/ship/ca/corpus/translation.bin
      - >-
        python -m spacy train configs/ca_tagger.cfg --output build/ship/ca/tagger
        --paths.train build/ship/ca/corpus/treebank/train --paths.dev build/ship/ca/corpus/treebank/dev
        --paths.translation build/ship/ca/corpus/translation.bin
      - >-
        ${vars.jobtopics} assemble --lang ca --meta configs/ca_meta.json --ship --output spacy_jobtopics/models/ca
        --recognizer build/ship/ca/recognizer/model-last --tagger build/ship/ca/tagger/model-last
        --terms build/ship/ca/corpus/unlabelled.jsonl
    deps: ["configs", "spacy_jobtopics/models/es", "build/ship/ca/corpus"]
    outputs: ["spacy_jobtopics/models/ca"]
