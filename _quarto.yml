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
          - core/structure.ipynb
          - core/tasks.ipynb
          - core/schedules.ipynb
          - core/trials.ipynb
          - core/reading_trials.ipynb
          - core/datasets.ipynb
          - core/observed.ipynb
          - core/results.ipynb
          - core/model.ipynb
      - section: RULEX
        contents:
          - rulex/parameters.ipynb
          - rulex/rules.ipynb
          - rulex/criteria.ipynb
          - rulex/learner.ipynb
          - rulex/simulator.ipynb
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
          - rulex/search_graph.ipynb
          - rulex/likelihood.ipynb
          - rulex/filtered_likelihood.ipynb
          - rulex/posterior.ipynb
          - rulex/individual.ipynb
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
          - baselines/alcove.ipynb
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
          - analysis/own_experiment.ipynb
          - analysis/fitting_curves.ipynb
          - analysis/fitting_participants.ipynb
          - analysis/comparison.ipynb
          - analysis/recovery.ipynb
          - analysis/long_runs.ipynb
          - analysis/partitioning.ipynb
          - analysis/weak_orders.ipynb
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
          - core/reading_curves.ipynb
          - core/reading_tasks.ipynb
          - core/saving.ipynb
      - section: "Under the hood: analyses"
        contents:
          - analysis/estimates.ipynb
          - analysis/least_squares.ipynb
          - analysis/curve_search.ipynb
          - analysis/surfaces.ipynb
          - analysis/proposals.ipynb
          - analysis/marginal_likelihood.ipynb
          - analysis/maximum_likelihood.ipynb
          - analysis/single_fit.ipynb
          - analysis/fingerprints.ipynb
          - analysis/pattern_maps.ipynb
          - analysis/noisy_patterns.ipynb
          - analysis/volumes.ipynb
          - analysis/chains.ipynb
          - analysis/small_volumes.ipynb
          - analysis/regions.ipynb
      - section: "Under the hood: the core"
        contents:
          - core/features.ipynb
          - core/spaces.ipynb
          - core/runs.ipynb
          - core/cohorts.ipynb
          - core/filtering.ipynb
          - core/compiled.ipynb
          - core/parallel.ipynb
          - core/validation.ipynb
          - core/plotting.ipynb
          - core/sliders.ipynb
          - core/reading_tables.ipynb
          - core/reading_columns.ipynb
          - core/reading_designs.ipynb
          - core/downloads.ipynb
          - reference/api.ipynb
