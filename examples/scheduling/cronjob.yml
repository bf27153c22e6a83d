# Build the image from the Dockerfile, and push it where the cluster can pull it. Then:
#   kubectl create configmap sqlfresh --from-file=sqlfresh.yml
#   kubectl create secret generic sqlfresh --from-literal=WAREHOUSE_URL=... --from-literal=STORE_URL=...
#   kubectl apply -f cronjob.yml
# A pod's disk doesn't last, so STORE_URL names a PostgreSQL database.
apiVersion: batch/v1
kind: CronJob
metadata:
  name: sqlfresh
spec:
  schedule: "*/10 * * * *"
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      backoffLimit: 0 # a blocked scan exits with 1, and the next scan is the retry
      activeDeadlineSeconds: 540
      template:
        spec:
          restartPolicy: Never
          automountServiceAccountToken: false
          containers:
            - name: scan
              image: sqlfresh:0.2.0
              args: [scan]
              envFrom:
                - secretRef: {name: sqlfresh}
              volumeMounts:
                - {name: config, mountPath: /etc/sqlfresh, readOnly: true}
                - {name: tmp, mountPath: /tmp}
              securityContext:
                runAsNonRoot: true
                readOnlyRootFilesystem: true
                allowPrivilegeEscalation: false
          volumes:
            - {name: config, configMap: {name: sqlfresh}}
            - {name: tmp, emptyDir: {}}
