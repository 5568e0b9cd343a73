service: {name: SSL Certificate Manager, name_zh: SSL证书管理, category: security}

elements:
  SCM.Cert:
    name: SSL certificate
    name_zh: SSL证书
    about: An SSL certificate in the certificate manager; its properties are not documented.
    about_zh: 证书管理服务中的SSL证书；其属性没有文档说明。
    icon: certificate-outline
    keywords: tls https
    stem: cert
    partial: [properties, outputs, relations]
