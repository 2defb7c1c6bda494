"""Rewrites of a source that keep its meaning. Each takes a Source and returns edits: (begin, end, new text)."""

import re

from clang import cindex
from support import LLVM, run

cindex.Config.set_library_file(f"libclang-{LLVM}.so.{LLVM}")
Kind = cindex.CursorKind
FUNCTIONS = {Kind.FUNCTION_DECL, Kind.CXX_METHOD, Kind.CONSTRUCTOR, Kind.DESTRUCTOR}
LOOPS = {Kind.FOR_STMT, Kind.WHILE_STMT, Kind.DO_STMT, Kind.CXX_FOR_RANGE_STMT}


class Source:
    def __init__(self, path, flags):
        self.text = path.read_bytes().decode("latin-1")  # One character for each of Clang's offsets.
        self.is_c = path.suffix == ".c"
        headers = run(f"clang-{LLVM}", "-print-resource-dir").stdout.strip()
        self.unit = cindex.Index.create().parse(str(path), [*flags, "-resource-dir", headers],
                                                options=cindex.TranslationUnit.PARSE_DETAILED_PROCESSING_RECORD)
        own = [top for top in self.unit.cursor.get_children() if str(top.location.file) == str(path)]
        self.macros = [span(top) for top in own if top.kind == Kind.MACRO_INSTANTIATION]
        self.defined = " ".join(self.spelt(top) for top in own if top.kind == Kind.MACRO_DEFINITION)
        self.tops = [top for top in own if top.kind.is_declaration()]

    def spelt(self, node):
        return self.text[slice(*span(node))]

    def is_written(self, node):
        begin, end = span(node)
        return begin < end and not any(first <= begin and end <= last for first, last in self.macros)

    def functions(self):
        """Each with the top-level declaration that holds it."""
        def within(node):
            if node.kind in FUNCTIONS:
                text = self.spelt(node)
                if node.is_definition() and self.is_written(node) and "constexpr" not in text and "\n#" not in text:
                    yield node
            elif node.kind in (Kind.NAMESPACE, Kind.CLASS_DECL, Kind.STRUCT_DECL):
                for child in node.get_children():
                    yield from within(child)
        return [(top, function) for top in self.tops for function in within(top)]

    def nodes(self, kind):
        seen = {span(node): (top, node) for top, function in self.functions() for node in function.walk_preorder()
                if node.kind == kind and self.is_written(node)}
        return list(seen.values())

    def end_of(self, statement):
        """With its semicolon."""
        end = span(statement)[1]
        semicolon = re.compile(r"\s*;").match(self.text, end)
        return semicolon.end() if semicolon and self.text[end - 1] != ";" else end

    def edited(self, edits):
        text = self.text
        for _, (begin, end, new) in sorted(enumerate(edits), key=lambda edit: (edit[1][:2], -edit[0]), reverse=True):
            text = text[:begin] + new + text[end:]
        return text.encode("latin-1")


def span(node):
    return node.extent.start.offset, node.extent.end.offset


def holds(node, kinds):
    return any(inner.kind in kinds for inner in node.walk_preorder())


def uses_of(source, function, variable):
    return {span(node): node for node in function.walk_preorder()
            if node.kind in (Kind.DECL_REF_EXPR, Kind.VARIABLE_REF) and node.referenced == variable}


def is_free_to_change(source, function, variable):
    """Whether each spelling of its name in the function is a plain use."""
    word = rf"\b{re.escape(variable.spelling)}\b"
    code = re.sub(r'"(?:[^"\\]|\\.)*"|//.*|/\*(?s:.*?)\*/', "", source.spelt(function))
    uses = uses_of(source, function, variable).values()
    return (variable.spelling and not re.search(word, source.defined) and len(re.findall(word, code)) == len(uses) + 1
            and all(source.spelt(use) == variable.spelling for use in uses))


def rename(source):
    for _, function in source.functions():
        for number, variable in enumerate(function.walk_preorder()):
            if variable.kind in (Kind.VAR_DECL, Kind.PARM_DECL) and is_free_to_change(source, function, variable):
                for begin in {variable.location.offset, *(at for at, _ in uses_of(source, function, variable))}:
                    yield begin, begin + len(variable.spelling), f"v{number}"


def pad(source):
    for number, (_, block) in enumerate(source.nodes(Kind.COMPOUND_STMT)):
        if not holds(block, {Kind.CASE_STMT, Kind.LABEL_STMT}):
            for statement in list(block.get_children())[1:]:
                if source.is_written(statement):
                    begin = span(statement)[0]
                    yield begin, begin, f"{{ int pad{number} = 0;\n" + f"pad{number} += 2;\n" * 20 + "}\n"


def name_numbers(source):
    for number, (top, literal) in enumerate(source.nodes(Kind.INTEGER_LITERAL)):
        if re.fullmatch(r"[2-9]|[1-9]\d{1,8}|0x[\da-fA-F]{2}", source.spelt(literal)):
            yield span(top)[0], span(top)[0], f"enum {{ number{number} = {source.spelt(literal)} }};\n"
            yield *span(literal), f"((int)number{number})"


def if_to_switch(source):
    for _, choice in source.nodes(Kind.IF_STMT):
        test, *branches = choice.get_children()
        opening = re.fullmatch(r"if\s*\(\s*", source.text[span(choice)[0]:span(test)[0]])
        if not opening or not test.kind.is_expression() or len(branches) > 2 or holds(choice, {Kind.BREAK_STMT, Kind.CASE_STMT}) \
                or not all(map(source.is_written, [test, *branches])) \
                or not re.fullmatch(r"\s*\)\s*", source.text[span(test)[1]:span(branches[0])[0]]):
            continue
        yield span(choice)[0], span(test)[0], "switch ((int)!!("
        yield span(test)[1], span(branches[0])[0], ")) { case 1: {"
        if len(branches) == 2:
            yield source.end_of(branches[0]), span(branches[1])[0], "} break; default: {"
        yield source.end_of(branches[-1]), source.end_of(branches[-1]), "} }"


def plain_fors(source):
    for _, loop in source.nodes(Kind.FOR_STMT):
        body = list(loop.get_children())[-1]
        head = re.fullmatch(r"for\s*\(([^;]*);([^;]*);([^;]*)\)\s*", source.text[span(loop)[0]:span(body)[0]])
        if head and source.is_written(body) and not holds(body, {Kind.CONTINUE_STMT}):
            yield loop, body, head[1], head[2].strip() or "1", head[3]


def for_to_while(source):
    for loop, body, start, test, step in plain_fors(source):
        yield span(loop)[0], span(body)[0], f"{{ {start}; while ({test}) {{ "
        yield source.end_of(body), source.end_of(body), f" {step}; }} }}"


def for_to_goto(source):
    for number, (loop, body, start, test, step) in enumerate(plain_fors(source)):
        if not holds(body, {Kind.BREAK_STMT}):
            yield span(loop)[0], span(body)[0], f"{{ {start}; again{number}: if ({test}) {{ "
            yield source.end_of(body), source.end_of(body), f" {step}; goto again{number}; }} }}"


def local_to_field(source):
    for _, function in source.functions():
        for statement in function.walk_preorder():
            parts = list(statement.get_children()) if statement.kind == Kind.DECL_STMT else []
            if len(parts) != 1 or parts[0].kind != Kind.VAR_DECL or holds(function, {Kind.LAMBDA_EXPR}):
                continue
            variable = parts[0]
            before = source.text[span(statement)[0]:variable.location.offset]
            after = re.fullmatch(rf"{variable.spelling}\s*=([^{{}}]*);", source.text[variable.location.offset:span(statement)[1]])
            if after and re.fullmatch(r"(const )?(char \*|int |size_t |long )",
                                      before) and before[:7] not in ("const i", "const s", "const l") \
                    and source.text[:span(statement)[0]].rstrip()[-1] != "(" and is_free_to_change(source, function, variable):
                yield span(statement)[0], variable.location.offset, f"struct {{ {before}held; }} "
                equals = variable.location.offset + after.start(1) - 1
                yield equals, equals, f"; {variable.spelling}.held "
                for _, end in uses_of(source, function, variable):
                    yield end, end, ".held"


def wrappers(source):
    """For each call of the C library that measures, walks or returns text: its place, and a wrapper's head and body."""
    for number, (top, call) in enumerate(source.nodes(Kind.CALL_EXPR)):
        callee = call.referenced
        if not callee or callee.kind != Kind.FUNCTION_DECL or not source.spelt(call).startswith(callee.spelling + "(") \
                or not re.fullmatch(r"strlen|wcslen|strcat|g_utf8_(strlen|offset_to_pointer)|getenv|inet_ntoa|ctime|"
                                    r"g_intern_string|putenv|localtime|gmtime|basename", callee.spelling):
            continue
        parameters = [f"{kind.spelling.replace('restrict', '').replace('__', '')} a{n}" for n,
                      kind in enumerate(callee.type.argument_types())]
        result = callee.result_type.spelling.replace("__", "")
        arguments = ", ".join(f"a{n}" for n in range(len(parameters)))
        name = f"wrapped_{callee.spelling}"
        yield (top, span(call)[0], name, callee.spelling, f"{result} {name}({', '.join(parameters)})",
               f" {{ return {callee.spelling}({arguments}); }}\n")


def wrap_calls(source, elsewhere=None):
    """With a dictionary, the definitions go there and not into the source."""
    declared = set()
    for top, at, name, original, head, body in wrappers(source):
        yield at, at + len(original), name
        if name not in declared:
            declared.add(name)
            yield span(top)[0], span(top)[0], f"static {head}{body}" if elsewhere is None else f"{head};\n"
            if elsewhere is not None:
                elsewhere[name] = head + body
