# For monitoring, on this machine only: /metrics for Prometheus, and /health.
metrics:
  enabled: false
  port: 9225
