name: innovation-nb
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.14
  - anywidget>=0.11
  - cloudpickle>=3.1.2
  - ipywidgets>=8.1.9
  - joblib>=1.6
  - jupyterlab>=4.6
  - pandas>=3.0
  - plotly>=7.1
  - scipy
  - voila>=0.5.11
  - distributed
  - pypdf
  - vl-convert-python
  - hypothesis
  - nbval>=0.11
  - pytest>=9
  - pip
  - pip:
      - .[rl]
