version: "2"

linters:
  default: standard
  enable:
    - copyloopvar
    - durationcheck
    - errname
    - errorlint
    - gocritic
    - intrange
    - nilerr
    - nolintlint
    - predeclared
    - revive
    - unconvert
    - usetesting
    - wastedassign
  exclusions:
    presets:
      - std-error-handling

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
