name: innovation-nb
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - anywidget>=0.11
  - cloudpickle>=3
  - ipywidgets>=8.1
  - joblib>=1.4
  - jupyterlab>=4.6
  - pandas>=3.0
  - plotly>=7.1
  - scipy
  - voila>=0.5
  - distributed
  - pypdf
  - vl-convert-python
  - hypothesis
  - nbval>=0.11
  - pytest>=9
  - pip
  - pip:
      - .[rl]
