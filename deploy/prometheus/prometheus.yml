# The services are those of docker-compose.yml. See docs/operators/monitoring.md.
global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [alerts.yml]

scrape_configs:
  - job_name: darbi-web
    static_configs: [{ targets: ['web-1:9464', 'web-2:9464'] }]
  - job_name: darbi-cms
    static_configs: [{ targets: ['cms-1:9464', 'cms-2:9464'] }]
