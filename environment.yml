# All that ./dev run and ./dev test need, without root and without Debian's packages:
#   conda env create -f environment.yml && conda activate boomoo
name: boomoo
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cxx-compiler
  - cmake >=3.22
  - ninja
  - qt6-main >=6.4
  - libgl-devel
  - cadical
  - cli11
  - nlohmann_json
  - icu
  - giflib
  - font-ttf-roboto
  - font-ttf-noto-cjk
