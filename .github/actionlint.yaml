self-hosted-runner:
  labels: [gpu, torch, tensorflow, paddle]
