workers: 4
password: "[masked]"
