-- Asks for the paths of a file in turn, and ends with one line of JSON. "{n}" in a path differs on every request.
local paths, sent = {}, 0

function init(args)
  for path in io.lines(args[1]) do paths[#paths + 1] = path end
  sent = tonumber(args[2])
end

function request()
  sent = sent + 1
  return wrk.format(nil, (paths[sent % #paths + 1]:gsub("{n}", sent)))
end

function done(summary)
  local e = summary.errors
  print(string.format('{"requests":%d,"seconds":%f,"bytes":%d,"failures":%d}',
    summary.requests, summary.duration / 1e6, summary.bytes, e.connect + e.read + e.write + e.status + e.timeout))
end
