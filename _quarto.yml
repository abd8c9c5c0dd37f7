# `make site` copies this file beside the executed chapters, so paths are as under nbs/.
project:
  type: website
  output-dir: _docs
  resources: [katex/, fonts/]

bibliography: nbs/references.bib
filters: [website/chapter.lua]

format:
  html:
    theme: [default, website/theme.scss]
    css:
      - fonts/serif/wght.css
      - fonts/serif/wght-italic.css
      - fonts/sans/wght.css
      - fonts/sans/wght-italic.css
      - fonts/code/wght.css
    html-math-method: {method: katex, url: /katex/}
    html-table-processing: none
    highlight-style: github
    link-citations: true
    toc: true
    grid: {sidebar-width: 290px, body-width: 830px, margin-width: 210px}

website:
  title: rulex_nb
  description: Rule-based and rational models of human category learning
  favicon: website/icon.svg
  page-navigation: true
  search: {location: sidebar, type: textbox}
  sidebar:
    style: docked
    collapse-level: 1
    contents:
      - {text: Welcome, href: index.ipynb}
      - section: Getting started
        contents:
          - experiment/structure.ipynb
          - experiment/tasks.ipynb
          - experiment/schedules.ipynb
          - experiment/trials.ipynb
          - files/reading_trials.ipynb
          - files/datasets.ipynb
          - experiment/observed.ipynb
          - modelling/results.ipynb
          - modelling/model.ipynb
      - section: RULEX
        contents:
          - rulex/parameters.ipynb
          - rulex/rules.ipynb
          - rulex/criteria.ipynb
          - rulex/learner/step.ipynb
          - rulex/learner/simulator.ipynb
          - rulex/exact_lifetimes.ipynb
          - rulex/tested_lifetimes.ipynb
          - rulex/order.ipynb
          - rulex/phases.ipynb
          - rulex/exceptions.ipynb
          - rulex/responses.ipynb
          - rulex/blocks.ipynb
          - rulex/model.ipynb
      - section: RULEX past the paper
        contents:
          - rulex/process.ipynb
          - rulex/learner/search_graph.ipynb
          - rulex/learner/likelihood.ipynb
          - rulex/learner/filtered_likelihood.ipynb
          - rulex/learner/posterior.ipynb
          - rulex/learner/individual.ipynb
          - rulex/extensions.ipynb
          - rulex/smooth.ipynb
          - rulex/plateaus.ipynb
      - section: The rational model
        contents:
          - rational/prediction.ipynb
          - rational/prior.ipynb
          - rational/clusters.ipynb
          - rational/posterior.ipynb
          - rational/exact.ipynb
          - rational/local_map.ipynb
          - rational/gibbs.ipynb
          - rational/particle_filter.ipynb
          - rational/temperature.ipynb
          - rational/likelihood.ipynb
          - rational/model.ipynb
      - section: An exemplar model
        contents:
          - rivals/alcove.ipynb
      - section: Studies
        contents:
          - studies/shj.ipynb
          - studies/table2.ipynb
          - studies/medin_schaffer.ipynb
          - studies/order_effects.ipynb
          - studies/rational_shj.ipynb
          - studies/five_four.ipynb
          - studies/participants.ipynb
      - section: Analysis
        contents:
          - fitting/own_experiment.ipynb
          - fitting/curves.ipynb
          - fitting/participants.ipynb
          - fitting/comparison.ipynb
          - planning/recovery.ipynb
          - fitting/long_runs.ipynb
          - partitioning/survey.ipynb
          - partitioning/weak_orders.ipynb
      - section: Playgrounds
        contents:
          - playgrounds/build_a_category.ipynb
          - playgrounds/take_a_task.ipynb
      - section: Reference
        contents:
          - reference/calls.ipynb
          - reference/notation.ipynb
          - reference/sources.ipynb
          - reference/departures.ipynb
          - reference/limits.ipynb
          - reference/speed.ipynb
          - reference/command.ipynb
          - files/reading_curves.ipynb
          - files/reading_tasks.ipynb
          - files/saving.ipynb
      - section: "Under the hood: analyses"
        contents:
          - fitting/estimates.ipynb
          - fitting/least_squares.ipynb
          - fitting/curve_search.ipynb
          - fitting/surfaces.ipynb
          - fitting/proposals.ipynb
          - fitting/marginal_likelihood.ipynb
          - fitting/maximum_likelihood.ipynb
          - fitting/single_fit.ipynb
          - fitting/fingerprints.ipynb
          - partitioning/pattern_maps.ipynb
          - partitioning/noisy_patterns.ipynb
          - partitioning/volumes.ipynb
          - partitioning/chains.ipynb
          - partitioning/small_volumes.ipynb
          - partitioning/regions.ipynb
      - section: "Under the hood: the core"
        contents:
          - experiment/features.ipynb
          - modelling/spaces.ipynb
          - modelling/runs.ipynb
          - modelling/cohorts.ipynb
          - modelling/filtering.ipynb
          - support/compiled.ipynb
          - support/parallel.ipynb
          - support/validation.ipynb
          - support/plotting.ipynb
          - support/sliders.ipynb
          - files/reading_tables.ipynb
          - files/reading_columns.ipynb
          - files/reading_designs.ipynb
          - files/downloads.ipynb
          - reference/api.ipynb
