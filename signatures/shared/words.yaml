version: 1
about: Word lists. A team's file adds to a list by using its name.
words:
  routineLines: []
