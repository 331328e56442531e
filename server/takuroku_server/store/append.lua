#!lua
-- Compare and append. XADD alone would accept a gap, or a second history under the same numbers.
local log, receipts, vault = KEYS[1], KEYS[2], KEYS[3]
local previous, seq, head, public, private, command = unpack(ARGV, 1, 6)

local last = redis.call('XREVRANGE', log, '+', '-', 'COUNT', 1)[1]
local receipt = redis.call('HMGET', receipts, command, '')
if receipt[1] then return tonumber(receipt[1]) end
if last and not receipt[2] then return -2 end
if (last and last[2][2] or '') ~= previous then return -1 end

redis.call('XADD', log, seq .. '-0', 'h', head, 'p', public, 's', private)
redis.call('HSET', receipts, command, seq)
if not last then redis.call('HSET', receipts, '', 1) end
for i = 7, #ARGV, 2 do
  if ARGV[i + 1] == '' then redis.call('HDEL', vault, ARGV[i]) else redis.call('HSET', vault, ARGV[i], ARGV[i + 1]) end
end
return 0
