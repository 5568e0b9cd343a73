service: {name: Data Ingestion Service, name_zh: 数据接入服务, category: analytics}

elements:
  DIS.Stream:
    name: Data stream
    name_zh: 数据接入通道
    about: A Data Ingestion Service stream that collects and carries real-time data.
    icon: waves-arrow-right
    keywords: ingestion real-time queue 数据流
    stem: stream
    fact: ['×{instances>1}', '{streamType}']
    properties:
      streamName:
        type: string
        required: true
        constraints: {max_length: 64, regex: '^[a-zA-Z0-9_-]+$'}
        about: Stream name.
      streamType:
        type: string
        default: COMMON
        constraints: {valid_values: [COMMON, ADVANCED]}
        about: Ordinary or advanced tier.
      instances:
        type: integer
        required: true
        default: 1
        about: Instance count.
      resourceSpecCode:
        type: string
        constraints: {valid_values: [dis.general.partition, dis.advanced.partition]}
        about: Code of the resource specification.
      dataType:
        type: string
        default: BLOB
        constraints: {valid_values: [BLOB, JSON, CSV, FILE]}
        about: Format of the incoming data.
      dataSchema:
        type: string
        default: ''
        multiline: true
        about: Structure of the incoming records.
      dataDuration:
        type: integer
        default: 24
        constraints: {valid_values: [24, 48, 72, 96, 120, 144, 168]}
        about: Hours for which records are kept, in whole days from one to seven.
