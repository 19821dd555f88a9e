packages:
  - packages/*
  - apps/*
  - bench
  - examples
  - tests

# esbuild runs from its platform package and needs no install script.
ignoredBuiltDependencies:
  - esbuild
confirmModulesPurge: false
updateNotifier: false
