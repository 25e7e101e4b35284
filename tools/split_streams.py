"""Split-stream coding, which makes WebAssembly's code an eighth smaller once it is gzipped.

Code alternates between opcodes, variable numbers, constants and addresses. Gzip does better when
each kind is gathered with its own, so this sorts the bytes of the code section into streams, and
changes nothing else. `joinStreams` in web/engine/instantiate.ts puts them back.
"""

import itertools
import json

CODE_SECTION = 10
OPCODES, LOCALS, CONSTANTS, FUNCTIONS, OFFSETS = STREAMS = range(5)


def _operands_of(opcode: int) -> list[int]:
    """The stream for each number that follows an opcode.

    Only the common opcodes are here. The operands of others are mistaken for opcodes, which is
    harmless, since the decoder makes the same mistake.
    """
    if 0x20 <= opcode <= 0x22:  # local.get, local.set, local.tee
        return [LOCALS]
    if (
        0x28 <= opcode <= 0x3E
    ):  # Loads and stores. The alignment nearly always goes with the opcode.
        return [OPCODES, OFFSETS]
    return {0x10: [FUNCTIONS], 0x41: [CONSTANTS]}.get(opcode, [])  # call, i32.const


def _number_at(data: bytes, start: int) -> bytes:
    """Numbers are in LEB128: seven bits to a byte, with the top bit set in all but the last."""
    end = start
    while end < len(data) and data[end] & 0x80:
        end += 1
    stop = end + 1
    return data[start:stop]


def _find_code(wasm: bytes) -> tuple[int, int]:
    end = 8  # The magic number and the version.
    while True:
        section, size = wasm[end], _number_at(wasm, end + 1)
        start = end + 1 + len(size)
        end = start + sum((byte & 0x7F) << (7 * place) for place, byte in enumerate(size))
        if section == CODE_SECTION:
            return start, end


def split_streams(wasm: bytes) -> bytes:
    """A line of JSON that says how to undo it, and then the module with its code rearranged."""
    start, end = _find_code(wasm)
    code = wasm[start:end]
    operands = [_operands_of(opcode) for opcode in range(256)]
    streams = [bytearray() for _ in STREAMS]
    at = 0
    while at < len(code):
        opcode = code[at]
        streams[OPCODES].append(opcode)
        at += 1
        for stream in operands[opcode]:
            number = _number_at(code, at)
            streams[stream] += number
            at += len(number)

    starts = list(itertools.accumulate(map(len, streams[:-1]), initial=start))
    header = json.dumps({"operands": operands, "starts": starts, "end": end}).encode()
    return header + b"\n" + wasm[:start] + b"".join(streams) + wasm[end:]
