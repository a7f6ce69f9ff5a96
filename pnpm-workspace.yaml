packages:
  - packages/*
  - apps/*

# Any script installs first, so a fresh clone needs one command.
verifyDepsBeforeRun: install
allowBuilds:
  esbuild: false

catalog:
  fast-check: 4.11.1
  vitest: 4.1.12
