function chunk(name: string, body: Buffer) {
  const head = Buffer.from(`${name}....`);
  head.writeUInt32LE(body.length, 4);
  return Buffer.concat([head, body, Buffer.alloc(body.length % 2)]);
}

/** The samples are bytes, or those in hexadecimal. */
export function wav(
  data: string | Buffer,
  { format = 1, bits = 16, channels = 1, rate = 8000, inner = 0 } = {},
) {
  const header = Buffer.alloc(inner ? 40 : 16);
  header.writeUInt16LE(format, 0);
  header.writeUInt16LE(channels, 2);
  header.writeUInt32LE(rate, 4);
  header.writeUInt16LE(bits, 14);
  if (inner) header.writeUInt16LE(inner, 24);
  const chunks = [
    chunk('fmt ', header),
    chunk('LIST', Buffer.from('odd')),
    chunk('data', typeof data === 'string' ? Buffer.from(data, 'hex') : data),
  ];
  return chunk('RIFF', Buffer.concat([Buffer.from('WAVE'), ...chunks]));
}
