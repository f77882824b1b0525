import { crc32 } from 'node:zlib';

function chunk(type: string, body: Uint8Array) {
  const framed = Buffer.concat([Buffer.from(`....${type}`), body, Buffer.alloc(4)]);
  framed.writeUInt32BE(body.length);
  framed.writeUInt32BE(crc32(framed.subarray(4, -4)), framed.length - 4);
  return framed;
}

/** An 8-bit grey PNG around any compressed stream, whether or not that suits the size. */
export function pngOf(width: number, height: number, stream: Uint8Array) {
  const header = Buffer.alloc(13);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  header[8] = 8;
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', header),
    chunk('IDAT', stream),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}
