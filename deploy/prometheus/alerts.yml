groups:
  - name: darbi
    rules:
      - alert: DarbiPartDown
        expr: up{job=~"darbi-.*"} == 0 or darbi_database_up == 0 or darbi_redis_up == 0
        for: 2m
        annotations:
          summary: '{{ $labels.instance }} does not answer, or cannot reach PostgreSQL or Redis.'

      - alert: DarbiTurningPeopleAway
        expr: sum by (job, who) (rate(darbi_refusals_total[2m])) > 0
        for: 5m
        annotations:
          summary: '{{ $labels.job }} is past its capacity. Add cores and processes.'

      - alert: DarbiRequestsFailing
        expr: >-
          sum by (job) (rate(darbi_request_duration_seconds_count{status=~"500|408"}[5m]))
          / sum by (job) (rate(darbi_request_duration_seconds_count[5m])) > 0.01
        for: 5m
        annotations:
          summary: 'Over 1% of the requests to {{ $labels.job }} fail or time out. Read its log.'

      - alert: DarbiMailLate
        expr: max(darbi_outbox_oldest_seconds >= 0) > 900
        for: 5m
        annotations:
          summary: 'Mail is over 15 minutes late, so people may be unable to activate accounts. Check SMTP_URL.'
