const path = require('node:path');

module.exports = { turbopack: { root: path.resolve(__dirname, '../..') } };
