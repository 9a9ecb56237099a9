import { Table } from "../table/table.js";
import { RealmLayout } from "./layout.js";

new Table(RealmLayout).start();
