services:
  lab:
    build: .
    image: perceptron-lab
    ports:
      - 127.0.0.1:8000:8000
    environment:
      # Behind a proxy, put the site's name here. docs/deployment.md lists every setting.
      PERCEPTRON_ALLOWED_HOSTS: localhost
    volumes:
      - uploads:/data
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    mem_limit: 6g
    restart: unless-stopped
    logging:
      driver: local

volumes:
  uploads:
