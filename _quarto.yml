# `make site` copies this file beside the executed chapters, so paths are as under nbs/.
project:
  type: website
  output-dir: _docs
  resources: [katex/, fonts/]

bibliography: nbs/references.bib
filters: [website/chapter.lua]

format:
  html:
    theme:
      light: [default, website/theme.scss]
      dark: [default, website/theme.scss, website/dark.scss]
    respect-user-color-scheme: true
    from: markdown+lists_without_preceding_blankline
    css:
      - fonts/serif/wght.css
      - fonts/serif/wght-italic.css
      - fonts/sans/wght.css
      - fonts/sans/wght-italic.css
      - fonts/code/wght.css
    html-math-method: {method: katex, url: /katex/}
    html-table-processing: none
    highlight-style: github
    toc: true
    grid: {sidebar-width: 270px, body-width: 860px, margin-width: 180px, gutter-width: 1.2rem}

website:
  title: rulex_nb
  description: Rule-based and rational models of human category learning
  # The repository's address. Once it is set, the pages link to it.
  # repo-url:
  favicon: website/icon.svg
  page-navigation: true
  search: {location: sidebar, type: textbox}
  sidebar:
    style: docked
    collapse-level: 1
    contents:
      - {text: Welcome, href: index.ipynb}
      - href: story.ipynb
      - href: experiment/tasks.ipynb
      - section: RULEX
        contents:
          - rulex/parameters.ipynb
          - rulex/rules.ipynb
          - rulex/criteria.ipynb
          - rulex/learner/one_learner.ipynb
          - rulex/exact_lifetimes.ipynb
          - rulex/tested_lifetimes.ipynb
          - rulex/order.ipynb
          - rulex/phases.ipynb
          - rulex/exceptions.ipynb
          - rulex/responses.ipynb
          - rulex/blocks.ipynb
          - rulex/using.ipynb
          - rulex/smooth.ipynb
      - section: RULEX, one person at a time
        contents:
          - rulex/process.ipynb
          - rulex/learner/hidden_states.ipynb
          - rulex/learner/likelihood.ipynb
          - rulex/learner/posterior.ipynb
          - rulex/extensions.ipynb
      - section: The rational model
        contents:
          - rational/prediction.ipynb
          - rational/prior.ipynb
          - rational/features.ipynb
          - rational/ideal.ipynb
          - rational/local_map.ipynb
          - rational/sampling.ipynb
          - rational/particles.ipynb
          - rational/temperature.ipynb
          - rational/likelihood.ipynb
          - rational/using.ipynb
      - section: Rivals
        contents:
          - rivals/gcm.ipynb
          - rivals/prototype.ipynb
          - rivals/alcove.ipynb
          - rivals/sustain.ipynb
          - rivals/guessing.ipynb
          - rivals/habits.ipynb
      - section: Studies
        contents:
          - studies/shj.ipynb
          - studies/table2.ipynb
          - studies/five_four.ipynb
          - studies/medin_schaffer.ipynb
          - studies/order_effects.ipynb
          - studies/rational_shj.ipynb
          - studies/participants.ipynb
          - studies/missing.ipynb
      - section: Your own data
        contents:
          - fitting/own_experiment.ipynb
          - experiment/structure.ipynb
          - experiment/schedules.ipynb
          - experiment/trials.ipynb
          - files/trial_files.ipynb
          - files/other_files.ipynb
          - files/datasets.ipynb
          - fitting/group_curves.ipynb
          - fitting/people.ipynb
          - fitting/pooling.ipynb
          - fitting/comparison.ipynb
          - fitting/predictive_checks.ipynb
          - fitting/long_runs.ipynb
          - modelling/own_model.ipynb
          - modelling/filtering.ipynb
      - section: Planning an experiment
        contents:
          - planning/rehearsal.ipynb
          - planning/better_experiment.ipynb
          - partitioning/flexibility.ipynb
          - partitioning/weak_orders.ipynb
          - partitioning/small_regions.ipynb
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
          - contents.ipynb
