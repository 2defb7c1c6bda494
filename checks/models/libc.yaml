models: []
