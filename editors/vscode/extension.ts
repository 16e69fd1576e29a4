import { execFile } from "node:child_process";
import { promisify } from "node:util";
import * as vscode from "vscode";

async function adapterFor(session: vscode.DebugSession): Promise<vscode.DebugAdapterExecutable> {
  const named: unknown = session.configuration.waka;
  const waka = typeof named === "string" ? named : "waka";
  const options = { cwd: session.workspaceFolder?.uri.fsPath };
  // VS Code says nothing if an adapter cannot be started.
  await promisify(execFile)(waka, ["--version"], options).catch((error: unknown) => {
    throw new Error(
      `Cannot start ${waka}. Give its path as "waka" in launch.json. (${String(error)})`,
    );
  });
  const headless = session.configuration.headless === true ? ["--headless"] : [];
  return new vscode.DebugAdapterExecutable(waka, ["dap", ...headless], options);
}

export function activate(context: vscode.ExtensionContext): void {
  context.subscriptions.push(
    vscode.debug.registerDebugAdapterDescriptorFactory("waka", {
      createDebugAdapterDescriptor: adapterFor,
    }),
  );
}
