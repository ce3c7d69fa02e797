"""Makes the calls on a student's class that Parlor asks for, and says what came of each.

board/call.rs has the protocol.
"""

import __future__

import ast
import json
import os
import sys
import time
from types import CodeType
from typing import Any

NOT_COMPILED = 65
NO_CLASS = 66
CLASS = "GuessTheCodeGame"
LONGEST_REPLY = 10_000
CHANGED = 9
DEFINITIONS = (ast.ClassDef, ast.FunctionDef)


class Missing(Exception):
    """The class lacks something that was asked for."""


def tries_it_out(statement: ast.stmt) -> bool:
    """Whether a statement below the class would play with it, and not define something."""
    if isinstance(statement, DEFINITIONS):
        return False
    for part in ast.walk(statement):
        call = part.value if isinstance(part, ast.Expr) else part
        name = getattr(call.func, "id", None) if isinstance(call, ast.Call) else None
        if isinstance(part, ast.While) or name == CLASS or (name and call is not part):
            return True
    return isinstance(statement, ast.Expr)


def statements(script: str) -> list[tuple[CodeType, bool]]:
    """Each of a file's statements, and whether to leave it out below the class."""
    try:
        with open(script, "rb") as file:
            tree = ast.parse(file.read(), script)
        flags = compile(tree, script, "exec", dont_inherit=True).co_flags
    except (SyntaxError, ValueError) as error:
        sys.excepthook(type(error), error.with_traceback(None), None)
        sys.exit(NOT_COMPILED)
    flags &= __future__.annotations.compiler_flag
    found = []
    for node in tree.body:
        code = compile(ast.Module([node], []), script, "exec", flags)
        found.append((code, tries_it_out(node)))
    return found


class Driver:
    def __init__(self, script: str) -> None:
        self.script = script
        self.statements = statements(script)
        self.type: Any = None
        self.games: list[Any] = [None, None]
        self.arguments: list[list[int]] = []
        self.board: Any = None

    def load(self) -> None:
        """Runs the file anew, without the lines below the class that try it out."""
        module = type(sys)("student")
        module.__file__ = self.script
        module.__package__ = os.path.basename(os.path.dirname(self.script))
        sys.modules["student"] = module
        has_asked = False
        for code, is_play in self.statements:
            has_class = hasattr(module, CLASS)
            try:
                if not (has_class and is_play):
                    exec(code, vars(module))  # noqa: S102
            except (Exception, SystemExit) as error:
                # What follows a question that got no answer may well fail too.
                has_asked |= isinstance(error, EOFError)
                if not has_class and not has_asked:
                    raise
        if not hasattr(module, CLASS):
            os._exit(NO_CLASS)
        self.type = getattr(module, CLASS)

    def obey(self, name: str, game: str = "0", digits: str = "") -> Any:
        if name == "new":
            if self.type.__init__ is object.__init__:
                raise Missing("__init__(self, code), with two underscores on each side")
            self.arguments.clear()
            self.games[int(game)] = self.type(self.argument(digits))
        elif name == "guess":
            return self.method(game, "guess")(self.argument(digits))
        elif name == "board":
            self.board = self.method(game, "game_board")()
            return self.board
        elif name == "arguments":
            return self.arguments
        elif name == "load":
            self.load()
        elif name == "change-rows":
            change([self.board], [CHANGED] * len(self.board[0]))
        elif name == "change-cells":
            change(self.board, CHANGED)
        else:
            change(self.arguments, CHANGED)
        return None

    def argument(self, digits: str) -> list[int]:
        self.arguments.append([int(digit) for digit in digits])
        return self.arguments[-1]

    def method(self, game: str, name: str) -> Any:
        method = getattr(self.games[int(game)], name, None)
        if callable(method):
            return method
        hidden = f", once self.{name} = ... has replaced it. Give that another name"
        raise Missing(name + (hidden if hasattr(self.type, name) else ""))

    def reply(self, call: str) -> str:
        try:
            value = self.obey(*call.split(":"))
            return "=null" if value is None else "=" + ENCODER.encode(value)
        except Missing as missing:
            return f"!failed, since the class has no method {missing}"
        except BaseException as error:  # noqa: BLE001
            return "!" + told(error)


def change(lists: Any, value: Any) -> None:
    for each in lists:
        # A tuple cannot be changed, and so is safe.
        if hasattr(each, "__setitem__"):
            each[0] = value


def plain(value: Any) -> Any:
    """Such as a numpy array as lists."""
    return value.tolist() if hasattr(value, "tolist") else repr(value)


def told(error: BaseException) -> str:
    place = ""
    trace = error.__traceback__
    while trace:
        file = trace.tb_frame.f_code.co_filename
        if file.startswith(FOLDER):
            place = f" on line {trace.tb_lineno} of {os.path.basename(file)}"
        trace = trace.tb_next
    message = "" if isinstance(error, SystemExit) else str(error)
    return (
        f"raised {type(error).__name__}" + (f" ({message})" if message else "") + place
    )


def main() -> None:
    driver = Driver(sys.argv[0])
    requests = os.fdopen(os.dup(0))
    replies = os.fdopen(os.dup(1), "w", encoding="utf-8", errors="replace")
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in (0, 1, 2):
        os.dup2(nowhere, stream)
    sys.stdout = os.fdopen(os.dup(nowhere), "w", encoding="utf-8")
    # A pause for effect would be made thousands of times.
    time.sleep = lambda seconds, /: None
    for line in requests:
        for call in line.split():
            reply = driver.reply(call)[:LONGEST_REPLY].replace("\n", " ")
            replies.write(f"parlor{reply}\n")
            if reply.startswith("!"):
                break
        replies.flush()


ENCODER = json.JSONEncoder(default=plain, skipkeys=True)
FOLDER = os.path.join(os.getcwd(), "")
main()
