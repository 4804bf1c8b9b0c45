# Nowhere to stand.
legend:
  "~": lava
layers:
  - |
    ~~~
    ~~~
    ~~~
