import { Table } from "../table/table.js";
import { ProtectorLayout } from "./layout.js";

new Table(ProtectorLayout).start();
