exposures:
  - name: revenue_dashboard
    type: dashboard
    owner: {name: Finance}
    depends_on: [ref("revenue")]
