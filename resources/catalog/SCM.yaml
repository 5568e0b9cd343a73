service: {name: SSL Certificate Manager, name_zh: SSL证书管理, category: security}

elements:
  SCM.Cert:
    name: SSL certificate
    name_zh: SSL证书
    about: An SSL certificate in the certificate manager; its properties are not documented.
    icon: certificate-outline
    keywords: tls https
    stem: cert
    partial: [properties, outputs, relations]
