"""Every Windows command of the rules works as copied in both cmd and PowerShell, or names its shell.

PowerShell's own parser is the judge. It only parses here: no command is run.
"""

import json
import os
import re
import shutil
import subprocess

import pytest

from condor_doctor.app.advice_check import windows_commands
from condor_doctor.fixing.activating import command_line
from condor_doctor.ruleset.fixes import expanded

# Aliases and keywords that Windows PowerShell 5.1 has, and PowerShell on Linux does not.
ON_WINDOWS = "ac cat compare cp cpp curl diff gsv kill ls man mount mv ps rm rmdir sasv sc shcm sleep sort spsv start"
ON_WINDOWS += " tee wget write"
OF_CMD = "assoc ftype mklink title ver vol"
PARSE = r"""
$aliases = @((Get-Alias).Name)
$results = foreach ($line in ([Console]::In.ReadToEnd() | ConvertFrom-Json)) {
    $tokens = $errors = $null
    $tree = [Management.Automation.Language.Parser]::ParseInput($line, [ref]$tokens, [ref]$errors)
    $nodes = @($tree.FindAll({ $true }, $true))
    $calls = @($nodes | Where-Object { $_ -is [Management.Automation.Language.CommandAst] })
    @{
        errors = @($errors | ForEach-Object { $_.Message })
        tokens = @($tokens | ForEach-Object { "$($_.Kind)" })
        nodes = @($nodes | ForEach-Object { $_.GetType().Name })
        programs = @($calls | ForEach-Object { $_.GetCommandName() })
    }
}
@{ aliases = $aliases; results = @($results) } | ConvertTo-Json -Depth 5
"""
ONLY_IN_7 = {"AndAnd", "OrOr", "Ampersand"}
# Words, quoted text and pipes mean the same to cmd.
PLAIN = {"ScriptBlock", "NamedBlock", "Pipeline", "Command", "CommandParameter"}
PLAIN |= {"StringConstantExpression", "ConstantExpression"}


def objections(commands):
    """For each pair of a command and its shell, or None for both shells: why PowerShell would not do what is meant."""
    if not (pwsh := shutil.which("pwsh")):
        pytest.skip("PowerShell (pwsh) is not on PATH; conda-forge has it as `powershell`")
    quiet = {"POWERSHELL_TELEMETRY_OPTOUT": "1", "POWERSHELL_UPDATECHECK": "Off"}
    done = subprocess.run(
        [pwsh, "-NoProfile", "-NonInteractive", "-Command", PARSE],
        input=json.dumps([line for line, _ in commands]),
        env=os.environ | quiet | {"DOTNET_SYSTEM_GLOBALIZATION_INVARIANT": "1"},
        capture_output=True,
        text=True,
        check=True,
    )
    parsed = json.loads(done.stdout)
    not_programs = {*parsed["aliases"], *ON_WINDOWS.split(), *OF_CMD.split()}
    found = {}
    for (line, shell), result in zip(commands, parsed["results"], strict=True):
        reasons = [*result["errors"], *ONLY_IN_7.intersection(result["tokens"])]
        reasons += [name for name in result["programs"] if name.lower() in not_programs]
        if shell is None:
            reasons += {name.removesuffix("Ast") for name in result["nodes"]} - PLAIN
            reasons += {"Semi"}.intersection(result["tokens"])
            reasons += [name for name in result["programs"] if re.fullmatch(r"[A-Z]\w+-[A-Z]\w+", name)]
        if reasons:
            found[line] = reasons
    return found


def test_the_parser_objects_to_what_fails():
    bad = ["net stop x & net start x", "a && b", "sc qc x", "where /r C: x", "dir C:", "ver", "a; b", "Get-Date"]
    bad += ['a "open', "a $b", "icacls x /grant y:(OI)F", "a b,c"]
    good = ["sc.exe qc x", 'netstat -ano | findstr ":80"', "condor_status -af:h Name"]
    assert list(objections([(line, None) for line in bad + good])) == bad


def test_every_windows_command_suits_its_shells(rules):
    steps = [(question.step, question.platform) for question in rules.questions.values()]
    for cause in rules.causes.values():
        for fix in cause.fixes:
            steps += [(step, fix.when.platform or cause.platform) for step in expanded(fix.full_steps, rules.steps)]
    commands = {(line, step.shell) for step, platform in steps for line in windows_commands(step, platform)}
    scripts = [re.fullmatch(r'powershell (?:-c )?"?(.*?)"?', line) for line, _ in commands]
    commands |= {(script[1], "powershell") for script in scripts if script}
    assert len(commands) > 100
    assert objections([command for command in commands if command[1] != "cmd"]) == {}
    assert [line for line, _ in commands if " -Tail " in line] == [], "Windows 7 lacks -Tail"


def test_a_command_that_the_program_composes_suits_both_shells(monkeypatch):
    with monkeypatch.context() as windows:
        windows.setattr("sys.platform", "win32")
        line = command_line([r"C:\Program Files (x86)\Doctor\doctor.exe", "fix", "--set", "A=b,c", "--set", "B=(c)"])
    assert line == r'C:\"Program Files (x86)\Doctor\doctor.exe" fix --set "A=b,c" --set "B=(c)"'
    assert objections([(line, None)]) == {}


def test_no_sentence_tells_the_user_to_run_an_alias(rules):
    texts = [question.how for question in rules.questions.values()]
    for cause in rules.causes.values():
        steps = [step for fix in cause.fixes for step in expanded(fix.full_steps, rules.steps)]
        texts += [cause.healed.says, *(part.text for part in [*cause.checks, *steps])]
    assert [text for text in texts if re.search(r"\bsc (qc|query|config)|where /r|condor &", text)] == []
