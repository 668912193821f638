:params {story: 'example', name: 'Davy Kestle', other: 'Lucian Fenn', words: 'coward', day: null, monthlyRates: {}}
