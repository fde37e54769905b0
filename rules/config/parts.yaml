parts: []
ordinary: {settings: [], attributes: [], events: []}
